@import dev.birdie.rank.Metric
@import dev.birdie.report.Amounts
@import dev.birdie.report.TrimReport
@import dev.birdie.web.page.EditorParts
@import dev.birdie.web.page.Excerpt
@param dev.birdie.trim.Trimmed.Offer offer
@param String steps
!{int saved = offer.before().bytes() - offer.after().bytes();}
<div class="result ${saved > 0 ? "good" : "plain"}">
  <p class="headline"><strong class="verdict">${saved > 0 ? Amounts.count(saved, "byte") + " saved" : "nothing shorter"}</strong></p>
  <p>${EditorParts.inPageWords(TrimReport.summary(offer, Metric.BYTES, false))}</p>
  @if(saved > 0)
    @template.part.copyable(text = offer.after().text(), more = @`<button type="button" class="primary" data-use>Put it in the editor</button>`)
    <details><summary>The steps</summary><pre tabindex="0">${"\n"}${Excerpt.ofEnd(steps)}</pre></details>
  @endif
</div>
