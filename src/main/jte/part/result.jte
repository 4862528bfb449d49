@import dev.birdie.judge.Problem
@import dev.birdie.report.Amounts
@import dev.birdie.report.FailureText
@import dev.birdie.report.ScorecardText
@import dev.birdie.report.Style
@import dev.birdie.web.page.Excerpt
@param dev.birdie.judge.Scorecard card
@param String outcome
!{Problem problem = card.problem().orElse(null);}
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
  @if(problem instanceof Problem.CompileErrors)
    <pre tabindex="0">${FailureText.of(problem, card.text(), Style.PLAIN)}</pre>
  @elseif(problem != null)
    <p>The entry ${Excerpt.of(card.summary())}</p>
  @endif
  @if(problem instanceof Problem.FailedCase failed)
    @template.part.failure(failed = failed)
  @endif
  @if(card.convention().isPresent())
    <p class="faint small">A ${card.form().orElseThrow().toString()} that takes its input ${ScorecardText.convention(card.convention().get())}.</p>
  @endif
</div>
