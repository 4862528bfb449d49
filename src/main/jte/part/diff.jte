@import dev.birdie.report.Difference
@import dev.birdie.report.Visible
@param String expected
@param String actual
@param String whose = "yours"
!{Difference difference = Difference.of(expected, actual).clipped(400);}
<div class="diff" tabindex="0">
  @if(difference.firstLine() > 1)<div class="faint"><small></small>from line ${difference.firstLine()}</div>@endif
  @for(Difference.Piece line : difference.lines())
    @if(line.fate() == Difference.Fate.REMOVED)
      <div class="expected"><small>expected </small>${Visible.dotted(line.text())}</div>
    @elseif(line.fate() == Difference.Fate.ADDED)
      <div class="actual"><small>${whose} </small>${Visible.dotted(line.text())}</div>
    @else
      <div><small>both </small>${Visible.dotted(line.text())}</div>
    @endif
  @endfor
  @if(actual.isEmpty())<div class="actual"><small>${whose} </small><i>nothing</i></div>@endif
</div>
