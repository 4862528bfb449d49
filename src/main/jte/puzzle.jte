@import dev.birdie.web.page.Asset
@import dev.birdie.web.page.Brief
@import dev.birdie.web.page.Links
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
@param java.util.List<dev.birdie.web.account.SavedDrafts.DraftListing> drafts
@param boolean isDraft
!{Brief brief = view.brief(); String query = "?puzzle=" + Links.segment(brief.name());}
@template.part.layout(frame = frame, title = brief.title(), page = isDraft ? "draft" : "puzzle", signInQuery = query, head = @`
  @if(frame.visitor().isPresent())
    <link rel="stylesheet" href="${frame.links().asset(Asset.EDITOR_STYLE)}">
    <script defer src="${frame.links().asset(Asset.EDITOR_SCRIPT)}"></script>
  @endif
`, body = @`
  @template.part.heading(frame = frame, view = view, current = "puzzle")
  @if(isDraft)<div class="notices"><p class="notice">This is a draft, which only hosts see.</p></div>@endif
  <div class="play">
    @template.part.statement(frame = frame, brief = brief)
    <div class="stack">
      @if(frame.visitor().isPresent())
        @template.part.editor(frame = frame, brief = brief, drafts = drafts)
      @elseif(frame.isLive())
        <p class="card empty"><a class="button primary" href="/signup${query}">Sign up to play</a> or <a href="/signin${query}">sign in</a></p>
      @endif
      @template.part.examples(frame = frame, brief = brief)
      <section class="card compact">
        <div class="card-top"><h2>Shortest</h2><a href="${frame.links().board(brief.name())}">Every golfer</a></div>
        @template.part.standings(frame = frame, view = view, most = 5)
      </section>
    </div>
  </div>
`)
