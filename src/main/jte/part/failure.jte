@import dev.birdie.web.page.Excerpt
@param dev.birdie.judge.Failure.FailedCase failed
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
    <h3>Answer</h3>
    @template.part.diff(expected = failed.expected(), actual = failed.actual())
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
@template.part.legend(text = failed.input() + failed.expected() + failed.actual())
