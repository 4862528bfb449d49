@import dev.birdie.report.Amounts
@import dev.birdie.report.Difference.Fate
@import dev.birdie.report.Visible
@import dev.birdie.web.page.History
@param dev.birdie.web.page.Frame frame
@param dev.birdie.course.entries.Golfer golfer
@param java.util.List<History> histories
@template.part.layout(frame = frame, title = Visible.line(golfer.name()), body = @`
  <div class="heading">
    <h1><bdi>${Visible.line(golfer.name())}</bdi></h1>
    @if(frame.isVisitor(golfer))
      <form method="post" action="/token">
        <input type="hidden" name="csrf" value="${frame.formKey()}">
        <button>Make an API token</button>
      </form>
    @elseif(!frame.showsSourceOf(golfer))
      <p class="faint">Other golfers' source is hidden@if(frame.round().end().isPresent()) until the round ends@endif.</p>
    @endif
  </div>
  <div class="stack">
    @if(histories.isEmpty())<p class="card empty">No entries yet.</p>@endif
    @for(History history : histories)
      !{var standing = history.view().board().standingOf(golfer);}
      <section class="card">
        <div class="card-top">
          <h2><a href="${frame.links().puzzle(history.view().brief().name())}">${history.view().brief().title()}</a></h2>
          <span class="faint">@if(standing.isPresent())Rank ${standing.get().rank()} of ${history.view().board().standings().size()}@else Not ranked@endif</span>
        </div>
        <ol class="versions">
          @for(History.Version version : history.versions())
            !{var judged = version.judged(); var card = judged.card();}
            <li>
              <p>
                <b>${Amounts.count(card.bytes(), "byte")}</b>
                @if(version.change() != 0)<span class="faint">${version.change() < 0 ? "−" : "+"}${Math.abs(version.change())}</span>@endif
                @if(standing.isPresent() && standing.get().entry().equals(judged.entry()))<span class="tag good">ranked</span>@endif
                @if(judged.late())<span class="tag">late</span>@endif
                @if(!card.passes())<span class="tag bad">${card.publicVerdict().toString().replace('-', ' ')}</span>@endif
                <span class="when faint small">@template.part.time(time = judged.entry().submitted())</span>
              </p>
              @if(version.source().isPresent())
                <pre class="source">${"\n"}@for(var piece : version.source().get())@if(piece.fate() == Fate.ADDED)<ins>${piece.text()}</ins>@elseif(piece.fate() == Fate.REMOVED)<del>${piece.text()}</del>@else${piece.text()}@endif@endfor</pre>
              @endif
            </li>
          @endfor
        </ol>
        @if(history.omitted() > 0)<p class="faint small">And ${Amounts.count(history.omitted(), "more version")}.</p>@endif
      </section>
    @endfor
  </div>
`)
