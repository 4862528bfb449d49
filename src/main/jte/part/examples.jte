@import dev.birdie.web.page.Brief
@import dev.birdie.web.page.Excerpt
@param dev.birdie.web.page.Frame frame
@param Brief brief
<section class="card" id="examples" hidden="${brief.examples().isEmpty()}" data-live="${frame.isLive()}" data-news="The examples have changed.">
  <h2>Examples</h2>
  <ul class="examples">
    @for(Brief.Example example : brief.examples())
      <li>
        @if(example.drawing().isPresent())
          <details>
            <summary>@template.part.drawing(drawing = example.drawing().get(), side = 105)<span class="opens">as text</span></summary>
            <pre tabindex="0">${"\n"}${example.input()}</pre>
          </details>
        @else
          <pre tabindex="0">${"\n"}${Excerpt.of(example.input())}</pre>
        @endif
        <pre class="answer">${"\n"}${Excerpt.of(example.answer())}</pre>
      </li>
    @endfor
  </ul>
</section>
