@import dev.birdie.report.Json
@import dev.birdie.web.page.Excerpt
@param String title
@param String name
@param String text
!{boolean isCut = text.length() > Excerpt.MOST_OUTPUT_CHARS;}
<section class="whole" data-exact="${isCut ? Json.write(text) : null}">
  <h3>${title}</h3>
  <pre class="${name}" tabindex="0">${"\n"}${Excerpt.ofOutput(text)}</pre>
  @if(isCut)<p class="row"><span class="faint small">This is only its start.</span><button type="button" data-save="${name}.txt">Save all of it</button></p>@endif
</section>
