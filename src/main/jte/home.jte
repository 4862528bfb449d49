@import dev.birdie.report.Amounts
@import dev.birdie.report.Visible
@import dev.birdie.web.page.PuzzleView
@param dev.birdie.web.page.Frame frame
@param java.util.List<PuzzleView> views
@template.part.layout(frame = frame, title = "", page = "home", body = @`
  <div class="hero">
    <h1>Fewest bytes wins.</h1>
    <p class="faint">Solve each puzzle in as little Java as you can. The older entry wins a tie.</p>
  </div>
  <div id="puzzles" data-live="${frame.isLive()}">
    @if(!frame.round().hasStarted(frame.now()))
      <p class="card empty">The puzzles appear here when the round starts.</p>
    @elseif(views.isEmpty())
      <p class="card empty">This course has no puzzles yet. Its host can add one with <code>birdie new</code>, and show it with <code>birdie host publish</code>.</p>
    @endif
    <ul class="puzzles">
      @for(PuzzleView view : views)
        <li><a class="card" href="${frame.links().puzzle(view.brief().name())}">
          <div class="cover" aria-hidden="true">
            @if(view.brief().cover().isPresent())
              @template.part.drawing(drawing = view.brief().cover().get(), side = 120)
            @else
              <code>s-&gt;</code>
            @endif
          </div>
          <h2>${view.brief().title()}</h2>
          @if(view.leader().isPresent())
            <p><b class="record">${view.leader().get().card().bytes()}</b> <span class="faint">bytes</span></p>
            <p class="small"><bdi>${Visible.line(view.leader().get().golfer().name())}</bdi></p>
          @else
            <p class="faint">${view.freshness() == PuzzleView.Freshness.RANKING ? "Being ranked" : "No record yet"}</p>
          @endif
          !{var own = frame.visitor().flatMap(view.board()::standingOf);}
          <p class="faint small">${Amounts.count(view.board().standings().size(), "golfer")}
            @if(own.isPresent())<span class="tag good">You: #${own.get().rank()}, ${own.get().card().bytes()} bytes</span>@endif
            @if(view.freshness() == PuzzleView.Freshness.PAUSED)<span class="tag">Paused</span>@endif
            @if(frame.visitor().flatMap(view::lossOf).isPresent())<span class="tag bad">Your entry dropped</span>@endif</p>
        </a></li>
      @endfor
    </ul>
  </div>
  <section class="card">
    <div class="card-top"><h2>Overall</h2><a href="${frame.links().overall()}">Every golfer</a></div>
    @template.part.totals(frame = frame, views = views, most = 5)
  </section>
`)
