@param String source
<div class="result plain">
  <p class="headline"><strong class="verdict">laid out for reading</strong></p>
  @template.part.copyable(text = source, more = @`<button type="button" data-use>Put it in the editor</button>`)
</div>
