@import dev.birdie.report.Json
@import dev.birdie.report.Visible
@param String text
@param String id = null
@param gg.jte.Content more = null
<%-- HTML would change a CR or a NUL, and the page shows invisible characters as symbols. --%>
<div class="copyable" data-exact="${Json.write(text)}">
  <pre class="source" id="${id}" tabindex="0">${"\n"}${Visible.block(text)}</pre>
  <div class="row"><button type="button" data-copy>Copy</button>${more}</div>
</div>
