@import dev.birdie.hunt.Hunted
@import dev.birdie.judge.Failure
@import dev.birdie.web.page.EditorParts
@import dev.birdie.web.page.Excerpt
@param dev.birdie.hunt.HuntedEntry hunted
!{Failure failure = hunted.failure().orElse(null); var calls = hunted.hunt().cases();}
<div class="result ${failure == null ? "good" : "bad"}">
  <p class="headline">
    <strong class="verdict">${failure == null ? "the hunt found nothing" : "found: " + hunted.verdict().inWords()}</strong>
    <span>${Hunted.tries(hunted.hunt().tried())}</span>
  </p>
  @if(failure == null)
    <p>It is right on ${hunted.hunt().covered()}.</p>
  @else
    <p>The entry ${Excerpt.of(EditorParts.inPageWords(failure.summary(hunted.card().text())))} Only you are told.</p>
  @endif
  @if(failure instanceof Failure.FailedCase failed)@template.part.failure(failed = failed)@endif
  @if(calls.size() > 1)
    <div class="panes">
      @for(int i = 0; i < calls.size(); i++)
        <section><h3>Call ${i + 1}</h3><pre tabindex="0">${"\n"}${Excerpt.dotted(calls.get(i).inputText())}</pre></section>
      @endfor
    </div>
  @endif
</div>
