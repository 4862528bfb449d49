@import dev.birdie.judge.Failure
@import dev.birdie.report.Amounts
@import dev.birdie.report.FailureText
@import dev.birdie.report.ScorecardText
@import dev.birdie.report.Style
@import dev.birdie.web.page.Excerpt
@param dev.birdie.judge.Scorecard card
@param String outcome
!{Failure failure = card.failure().orElse(null);}
<div class="result ${card.passes() ? "good" : "bad"}">
  <p class="headline">
    <strong class="verdict">${card.verdict().toString().replace('-', ' ')}</strong>
    <span>${Amounts.count(card.bytes(), "byte")}</span>
    @if(card.convention().isPresent())
      <span>${card.passed()} of ${Amounts.count(card.total(), "case")}</span>
      <span>${card.millis()} ms</span>
    @endif
  </p>
  @if(!outcome.isEmpty())<p class="outcome">${outcome}</p>@endif
  @if(failure instanceof Failure.CompileErrors)
    <pre tabindex="0">${FailureText.of(failure, card.text(), Style.PLAIN)}</pre>
  @elseif(failure != null)
    <p>The entry ${Excerpt.of(card.summary())}</p>
  @endif
  @if(failure instanceof Failure.FailedCase failed)
    @template.part.failure(failed = failed)
  @endif
  @if(card.convention().isPresent())
    <p class="faint small">A ${card.form().orElseThrow().toString()} that takes its input ${ScorecardText.convention(card.convention().get())}.</p>
  @endif
</div>
