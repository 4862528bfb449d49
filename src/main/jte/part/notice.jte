@param dev.birdie.web.page.Tone tone
@param String message
<p class="notice ${tone.style()}">${message}</p>
