@import dev.birdie.report.Difference
@import dev.birdie.report.Visible
@import dev.birdie.web.page.Excerpt
@param dev.birdie.judge.Failure.FailedCase failed
!{Difference difference = Difference.of(failed.expected(), failed.actual()).clipped(400);}
<div class="panes">
  <section>
    <h3>Input</h3>
    <pre tabindex="0">${"\n"}${Excerpt.dotted(failed.input())}</pre>
  </section>
  @if(failed.transcript().isPresent())
  <section>
    <h3>Transcript: &gt; from yours, &lt; to it</h3>
    <pre tabindex="0">${"\n"}${Excerpt.ofEnd(failed.transcript().get())}</pre>
  </section>
  @else
  <section>
    <h3>Expected (−) and yours (+)@if(difference.firstLine() > 1), from line ${difference.firstLine()}@endif</h3>
    <div class="diff" tabindex="0">
      @for(Difference.Piece line : difference.lines())
        @if(line.fate() == Difference.Fate.REMOVED)
          <div class="expected">− ${Visible.dotted(line.text())}</div>
        @elseif(line.fate() == Difference.Fate.ADDED)
          <div class="actual">+ ${Visible.dotted(line.text())}</div>
        @else
          <div>  ${Visible.dotted(line.text())}</div>
        @endif
      @endfor
      @if(failed.actual().isEmpty())<div class="actual">+ <i>nothing</i></div>@endif
    </div>
  </section>
  @endif
  @if(!failed.stderr().isEmpty())
    <section class="whole">
      <h3>Stderr</h3>
      <pre tabindex="0">${"\n"}${Excerpt.of(failed.stderr())}</pre>
    </section>
  @endif
  @if(failed.explanation().isPresent())
    <section class="whole">
      <h3>Why that is the answer</h3>
      <pre tabindex="0">${"\n"}${Excerpt.of(failed.explanation().get())}</pre>
    </section>
  @endif
</div>
