@import dev.birdie.rank.Leaderboard.Standing
@import dev.birdie.report.ProofReport
@import dev.birdie.web.page.PuzzleView.Freshness
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
@param int most
<div id="standings" data-live="${frame.isLive()}">
  @template.part.freshness(freshness = view.freshness())
  @if(view.leader().isEmpty())
    @if(view.freshness() == Freshness.CURRENT)<p class="empty">No entry passes yet. The first one takes the record.</p>@endif
  @else
    <table class="ranks">
      <thead><tr><th class="place">#</th><th>Golfer</th><th class="number">Bytes</th><th class="number wide">Chars</th><th>Form</th><th class="wide">Tested</th><th class="wide">Submitted</th></tr></thead>
      <tbody>
      @for(Standing standing : view.board().standings())
        !{boolean own = frame.isVisitor(standing.golfer());}
        @if(standing.rank() <= most || own)
          <tr class="${own ? "own" : null}">
            <td class="place"><span data-rank="${standing.rank()}">${standing.rank()}</span></td>
            <td>@template.part.name(frame = frame, golfer = standing.golfer())</td>
            <td class="number score">
              @if(frame.showsSourceOf(standing.golfer()))
                <a href="${frame.links().version(view.brief().name(), standing.entry())}" title="Read this entry">${standing.card().bytes()}</a>
              @else
                ${standing.card().bytes()}
              @endif
            </td>
            <td class="number wide faint">${standing.card().chars()}</td>
            <td class="faint">${standing.card().form().orElseThrow().toString()}</td>
            <td class="wide faint">${ProofReport.brief(standing.card())}</td>
            <td class="wide faint">@template.part.time(time = standing.entry().submitted())</td>
          </tr>
        @endif
      @endfor
      </tbody>
    </table>
  @endif
</div>
