@import dev.birdie.rank.Total
@import dev.birdie.web.page.PuzzleView
@param dev.birdie.web.page.Frame frame
@param java.util.List<PuzzleView> views
@param int most
!{var totals = PuzzleView.totals(views);}
<div id="totals" data-live="${frame.isLive()}">
  @template.part.freshness(freshness = PuzzleView.freshnessOf(views))
  @if(totals.isEmpty())
    <p class="empty">No entry passes yet.</p>
  @else
    <table class="ranks">
      <thead><tr><th class="place">#</th><th>Golfer</th><th class="number">Points</th><th class="bar wide"><span class="unseen">Share of all points</span></th><th class="number">Puzzles</th><th class="number wide">Bytes</th></tr></thead>
      <tbody>
      @for(Total total : totals)
        !{boolean own = frame.isVisitor(total.golfer());}
        @if(total.rank() <= most || own)
          <tr class="${own ? "own" : null}">
            <td class="place"><span data-rank="${total.rank()}">${total.rank()}</span></td>
            <td>@template.part.name(frame = frame, golfer = total.golfer())</td>
            <td class="number score">${Math.round(total.points())}</td>
            <td class="bar wide"><progress max="${1000 * views.size()}" value="${Math.round(total.points())}"></progress></td>
            <td class="number faint">${total.puzzles()} of ${views.size()}</td>
            <td class="number wide faint">${total.size()}</td>
          </tr>
        @endif
      @endfor
      </tbody>
    </table>
  @endif
</div>
