@param String text
@if(text.contains(" "))<p class="faint small legend">Each <code>·</code> is a space.</p>@endif
