@import dev.birdie.report.Amounts
@import dev.birdie.report.Visible
@import dev.birdie.web.page.EditorParts
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
@param dev.birdie.rank.JudgedEntry judged
@param dev.birdie.judge.Entry entry
!{String puzzle = view.brief().name(); String size = Amounts.count(judged.card().bytes(), "byte"); var declared = EditorParts.declared(entry.declarations());}
@template.part.layout(frame = frame, title = size + " by " + Visible.line(judged.entry().golfer().name()) + " · " + view.brief().title(), page = "version", body = @`
  <div class="heading"><h1><a href="${frame.links().puzzle(puzzle)}">${view.brief().title()}</a> in ${size}</h1></div>
  <section class="card stack">
    <div class="stack" id="fate" data-live="${frame.isLive()}">
      <p class="row"><b>@template.part.name(frame = frame, golfer = judged.entry().golfer())</b> @template.part.tags(view = view, judged = judged)</p>
      @if(view.drops().of(judged).isPresent())@template.part.drop(frame = frame, view = view, judged = judged, subject = "It")@endif
    </div>
    @template.part.copyable(text = entry.text().text(), id = "plain", more = @`
      @if(frame.visitor().isPresent())<a class="button" href="${frame.links().editor(puzzle, judged.entry())}">Open in the editor</a>@endif
      @if(frame.isLive())<a class="button" href="${frame.links().version(puzzle, judged.entry())}/raw">As a file</a>@endif
    `)
    @if(!declared.isEmpty())<p id="declared">It declares: ${String.join("; ", declared)}.</p>@endif
    <div class="row" id="share" data-live="${frame.isLive()}">
      @if(frame.round().showsSource(frame.now()) && !judged.isHidden())
        <button type="button" data-copy-link>Copy the link</button> <span class="faint small">Anyone can read this page.</span>
      @else
        <span class="faint small">Other golfers cannot read this page@if(frame.round().end().isPresent() && !judged.isHidden()) until the round ends@endif.</span>
      @endif
    </div>
  </section>
`)
