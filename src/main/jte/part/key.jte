@param dev.birdie.web.page.Frame frame
<input type="hidden" name="csrf" value="${frame.formKey()}">
@if(frame.accountTag().isPresent())<input type="hidden" name="as" value="${frame.accountTag().get()}">@endif
