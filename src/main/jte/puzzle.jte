@import dev.birdie.report.Amounts
@import dev.birdie.web.page.Asset
@import dev.birdie.web.page.Brief
@import dev.birdie.web.page.Excerpt
@import dev.birdie.web.page.Links
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
!{Brief brief = view.brief(); String query = "?puzzle=" + Links.segment(brief.name());}
@template.part.layout(frame = frame, title = brief.title(), signInQuery = query, head = @`
  @if(frame.visitor().isPresent())
    <link rel="stylesheet" href="${frame.links().asset(Asset.EDITOR_STYLE)}">
    <script defer src="${frame.links().asset(Asset.EDITOR_SCRIPT)}"></script>
  @endif
`, body = @`
  @template.part.heading(frame = frame, view = view, current = "puzzle")
  <div class="play">
    <article class="statement">$unsafe{brief.statementHtml()}
      <h2>Limits</h2>
      <p>A case may take ${Amounts.time(brief.settings().limits().caseTime().toNanos())} and ${brief.settings().limits().memoryMib()} MiB, under ${brief.settings().rules().toString()} rules.</p>
      <details>
        <summary>What a function may take</summary>
        <p>@for(String signature : brief.settings().shape().signatureNames())<code>${signature}</code> @endfor</p>
      </details>
    </article>
    <div class="stack">
      @if(frame.visitor().isPresent())
        @template.part.editor(frame = frame, brief = brief)
      @elseif(frame.isLive())
        <p class="card empty"><a class="button primary" href="/signup${query}">Sign up to play</a> or <a href="/signin${query}">sign in</a></p>
      @endif
      @if(!brief.examples().isEmpty())
        <section class="card">
          <h2>Examples</h2>
          <ul class="examples">
            @for(Brief.Example example : brief.examples())
              <li>
                @if(example.drawing().isPresent())
                  <details>
                    <summary title="Show the input as text">@template.part.drawing(drawing = example.drawing().get(), side = 105)</summary>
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
      @endif
      <section class="card compact">
        <div class="card-top"><h2>Shortest</h2><a href="${frame.links().board(brief.name())}">Every golfer</a></div>
        @template.part.standings(frame = frame, view = view, most = 5)
      </section>
    </div>
  </div>
`)
