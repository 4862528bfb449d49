@import dev.birdie.judge.Failure
@import dev.birdie.report.Amounts
@import dev.birdie.report.ScorecardText
@import dev.birdie.report.Visible
@import dev.birdie.web.page.Excerpt
@param dev.birdie.report.TrialReport report
@param String remark
!{var trial = report.trial(); var card = trial.card().orElse(null);}
!{Failure.FailedCase failed = card == null ? null : card.failedCase().orElse(null);}
<div class="result ${card == null ? (trial.endsWell() ? "plain" : "bad") : card.passes() ? "good" : "bad"}">
  <p class="headline">
    <strong class="verdict">${card == null ? "ran" : card.passes() ? "right" : card.verdict().toString().replace('-', ' ')} on your input</strong>
    <span>${Amounts.time(trial.outcome().cost().wallNanos())}</span>
  </p>
  @if(!remark.isEmpty())<p class="faint small">${Excerpt.of(remark)}</p>@endif
  @if(report.ending().isPresent())<p>${report.ending().get()}</p>@endif
  @if(failed != null && !failed.note().isEmpty())<p>${Excerpt.of(failed.note())}</p>@endif
  <div class="panes">
    @if(trial.value().isPresent())
      <section class="whole"><h3>Value</h3><pre class="value" tabindex="0">${"\n"}${Visible.block(trial.value().get())}</pre></section>
    @endif
    @if(trial.transcript().isPresent())
      <section class="whole"><h3>Transcript: &gt; from yours, &lt; to it</h3><pre tabindex="0">${"\n"}${Visible.block(trial.transcript().get())}</pre></section>
    @elseif(trial.prints() || !report.stdout().isEmpty())
      <section class="whole"><h3>Stdout</h3><pre class="stdout" tabindex="0">${"\n"}${Visible.block(report.stdout())}</pre></section>
    @endif
    @if(!report.stderr().isEmpty())
      <section class="whole"><h3>Stderr</h3><pre class="stderr" tabindex="0">${"\n"}${Visible.block(report.stderr())}</pre></section>
    @endif
    @if(failed != null && failed.transcript().isEmpty())
      <section class="whole"><h3>Answer</h3>@template.part.diff(expected = failed.expected(), actual = failed.actual())</section>
    @endif
  </div>
  @if(failed != null)@template.part.legend(text = failed.expected() + failed.actual())@endif
  <p class="faint small">${ScorecardText.sentence(trial.entry())}</p>
</div>
