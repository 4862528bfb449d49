@import dev.birdie.judge.Failure
@import dev.birdie.report.Amounts
@import dev.birdie.report.ProofReport
@import dev.birdie.report.ScorecardText
@import dev.birdie.web.page.EditorParts
@import dev.birdie.web.page.ErrorPlace
@import dev.birdie.web.page.Excerpt
@param dev.birdie.judge.Scorecard card
@param String outcome
!{Failure failure = card.failure().orElse(null);}
<div class="result ${card.passes() ? "good" : "bad"}">
  <p class="headline">
    <strong class="verdict">${card.verdict().inWords()}</strong>
    <span>${Amounts.count(card.bytes(), "byte")}</span>
    @if(card.convention().isPresent())
      <span>${card.passed()} of ${Amounts.count(card.total(), "case")}</span>
      <span>${card.millis()} ms</span>
    @endif
    @if(card.score().isPresent())<span>score ${card.score().get().toString()}</span>@endif
  </p>
  @if(card.passes())
    <p class="faint small">${card.proof().isEmpty() ? "This is the quick check. Submit tries more inputs." : "Proof: " + ProofReport.text(card).orElseThrow().replace("proved: ", "") + "."}</p>
  @endif
  @if(!outcome.isEmpty())<p class="outcome">${outcome}</p>@endif
  @if(failure instanceof Failure.CompileErrors compile)
    @for(var error : compile.errors())
      !{var place = ErrorPlace.of(error, card.text().text()).orElse(null);}
      <div class="error">
        @if(place != null)
          <button type="button" class="link" data-line="${place.position().line()}" data-column="${place.position().column()}">${place.position().toString()}</button>
        @endif
        <p>${Excerpt.of(EditorParts.inPageWords(error.text()))}</p>
        @if(place != null)<pre class="source">${place.before()}<mark>${place.at()}</mark>${place.after()}</pre>@endif
      </div>
    @endfor
  @elseif(failure != null)
    <p>The entry ${Excerpt.of(EditorParts.inPageWords(card.summary()))}</p>
  @endif
  @if(failure instanceof Failure.FailedCase failed)
    @template.part.failure(failed = failed)
  @endif
  @if(card.convention().isPresent())
    <p class="faint small">${ScorecardText.sentence(card.entry().get())}</p>
  @endif
</div>
