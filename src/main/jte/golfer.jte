@import dev.birdie.rank.Exclusion
@import dev.birdie.rank.Moderator
@import dev.birdie.report.Amounts
@import dev.birdie.report.Difference.Fate
@import dev.birdie.report.Visible
@import dev.birdie.web.host.HostAction
@import dev.birdie.web.page.History
@import java.util.List
@param dev.birdie.web.page.Frame frame
@param dev.birdie.course.entries.Golfer golfer
@param List<History> histories
@template.part.layout(frame = frame, title = Visible.line(golfer.name()), page = "golfer", body = @`
  <div class="heading" id="golfer" data-live="${frame.isLive()}">
    <h1><bdi>${Visible.line(golfer.name())}</bdi></h1>
    @if(!frame.showsSourceOf(golfer))
      <p class="faint">Other golfers' source is hidden@if(frame.round().end().isPresent()) until the round ends@endif.</p>
    @endif
  </div>
  <div class="stack" id="histories" data-live="${frame.isLive()}">
    @if(histories.isEmpty())<p class="card empty">No entries yet.</p>@endif
    @for(History history : histories)
      !{var view = history.view(); var standing = view.board().standingOf(golfer); String puzzle = view.brief().name();}
      <section class="card">
        <div class="card-top">
          <h2><a href="${frame.links().puzzle(puzzle)}">${view.brief().title()}</a></h2>
          <span class="faint">@if(standing.isPresent())Rank ${standing.get().rank()} of ${view.board().standings().size()}@else Not ranked@endif</span>
        </div>
        <ol class="versions">
          @for(History.Version version : history.versions())
            !{var judged = version.judged(); boolean isRemoved = judged.isExcludedAs(Exclusion.REMOVED);}
            <li class="stack">
              <p class="row">
                <b>${Amounts.count(judged.card().bytes(), "byte")}</b>
                @if(version.change() != 0)<span class="faint">${Math.abs(version.change())} ${version.change() < 0 ? "fewer" : "more"}</span>@endif
                @template.part.tags(view = view, judged = judged)
              </p>
              @if(judged.exclusion().isPresent() && !judged.isExcludedAs(Exclusion.LATE))<p class="faint small">${judged.exclusion().get().sentence()}</p>@endif
              @if(view.drops().of(judged).isPresent())@template.part.drop(frame = frame, view = view, judged = judged, subject = "It")@endif
              @if(version.source().isPresent())
                <pre class="source">${"\n"}@for(var piece : version.source().get())@if(piece.fate() == Fate.ADDED)<ins>${piece.text()}</ins>@elseif(piece.fate() == Fate.REMOVED)<del>${piece.text()}</del>@else${piece.text()}@endif@endfor</pre>
              @endif
              <div class="row links small">
                @if(version.source().isPresent())
                  <a href="${frame.links().version(puzzle, judged.entry())}">Read and copy</a>
                  @if(frame.visitor().isPresent())<a href="${frame.links().editor(puzzle, judged.entry())}">Open in the editor</a>@endif
                @endif
                @if(frame.isHost())
                  @template.part.action(frame = frame, action = isRemoved ? HostAction.RESTORE_ENTRY : HostAction.REMOVE_ENTRY, given = List.of(puzzle, Moderator.nameOf(judged.entry())), label = isRemoved ? "Restore" : "Remove", fromGolfer = golfer.name())
                @endif
              </div>
            </li>
          @endfor
        </ol>
        @if(history.omitted() > 0)<p class="faint small">And ${Amounts.count(history.omitted(), "more version")}.</p>@endif
      </section>
    @endfor
  </div>
`)
