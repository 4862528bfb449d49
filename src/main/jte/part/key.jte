@import dev.birdie.web.page.Links
@param dev.birdie.web.page.Frame frame
<input type="hidden" name="csrf" value="${frame.formKey()}">
@if(frame.visitor().isPresent())<input type="hidden" name="as" value="${Links.segment(frame.visitor().get().name())}">@endif
