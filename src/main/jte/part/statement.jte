@import dev.birdie.report.Amounts
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.Brief brief
<article class="statement" id="statement" data-live="${frame.isLive()}" data-news="The statement has changed.">$unsafe{brief.statement().under(frame.links())}
  <h2>Limits</h2>
  <p>A case may take ${Amounts.time(brief.settings().limits().caseTime().toNanos())} and ${brief.settings().limits().memoryMib()} MiB, under ${brief.settings().rules().toString()} rules.</p>
  <details>
    <summary>What a function may take</summary>
    <p>@for(String signature : brief.settings().shape().signatureNames())<code>${signature}</code> @endfor</p>
  </details>
</article>
