@import dev.birdie.judge.Failure
@import dev.birdie.report.Amounts
@import dev.birdie.report.ScorecardText
@import dev.birdie.web.page.Excerpt
@param dev.birdie.report.TrialReport report
@param String remark
!{var trial = report.trial(); var card = trial.card().orElse(null);}
!{Failure.FailedCase failed = card == null ? null : card.failedCase().orElse(null);}
<div class="result ${card == null ? (trial.endsWell() ? "plain" : "bad") : card.passes() ? "good" : "bad"}">
  <p class="headline">
    <strong class="verdict">${card == null ? "ran" : card.passes() ? "right" : card.verdict().inWords()} on your input</strong>
    <span>${Amounts.time(trial.outcome().cost().wallNanos())}</span>
  </p>
  @if(!remark.isEmpty())<p class="faint small">${Excerpt.of(remark)}</p>@endif
  @if(report.ending().isPresent())<p>${report.ending().get()}</p>@endif
  @if(failed != null && !failed.note().isEmpty())<p>${Excerpt.of(failed.note())}</p>@endif
  <div class="panes">
    @if(trial.value().isPresent())
      @template.part.output(title = "Value", name = "value", text = trial.value().get())
    @endif
    @if(trial.transcript().isPresent())
      @template.part.output(title = "Transcript: > from yours, < to it", name = "transcript", text = trial.transcript().get())
    @elseif(trial.prints() || !report.stdout().isEmpty())
      @template.part.output(title = "Stdout", name = "stdout", text = report.stdout())
    @endif
    @if(!report.stderr().isEmpty())
      @template.part.output(title = "Stderr", name = "stderr", text = report.stderr())
    @endif
    @if(failed != null && failed.transcript().isEmpty())
      <section class="whole"><h3>Answer</h3>@template.part.diff(expected = failed.expected(), actual = failed.actual())</section>
    @endif
  </div>
  @if(failed != null)@template.part.legend(text = failed.expected() + failed.actual())@endif
  <p class="faint small">${ScorecardText.sentence(trial.entry())}</p>
</div>
