@import dev.birdie.web.page.RecordChart
@param dev.birdie.web.page.Frame frame
@param RecordChart chart
<div id="chart" data-live="${frame.isLive()}">
  @if(chart.points().isEmpty())
    <p class="empty">There is no record yet.</p>
  @else
    !{var first = chart.points().get(0); var last = chart.points().get(chart.points().size() - 1);}
    <svg class="chart" role="img" aria-label="The record went from ${first.bytes()} to ${last.bytes()} bytes" viewBox="0 0 ${RecordChart.WIDTH} ${RecordChart.HEIGHT}">
      <path class="area" d="${chart.line()}V${RecordChart.HEIGHT}H${first.x()}z"></path>
      <path class="line" d="${chart.line()}"></path>
      @for(var point : chart.points())
        <circle cx="${point.x()}" cy="${point.y()}" r="4"><title>${point.bytes()} bytes, by ${point.entry().entry().golfer().name()}</title></circle>
      @endfor
      <text x="${first.x() - 4}" y="${first.y() - 10}">${first.bytes()}</text>
      @if(last != first)<text x="${last.x() + 6}" y="${last.y() - 8}">${last.bytes()}</text>@endif
    </svg>
    <p class="axis faint">
      @template.part.time(time = first.entry().entry().submitted())
      @if(last != first)@template.part.time(time = last.entry().entry().submitted())@endif
    </p>
  @endif
</div>
