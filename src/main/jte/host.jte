@import dev.birdie.course.entries.Golfer
@import dev.birdie.course.round.Announcements
@import dev.birdie.report.Visible
@import dev.birdie.web.host.HostAction
@import dev.birdie.web.page.Excerpt
@import java.util.List
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.host.HostReport report
@param List<dev.birdie.web.page.HostPages.Incident> incidents
@template.part.layout(frame = frame, title = "Host", page = "host", body = @`
  <div class="heading">
    <h1>Host</h1>
    <p class="faint"><code>birdie host</code> does all this from a terminal.</p>
  </div>
  <div class="halves">
    <div class="stack">
      <section class="card fields" id="broken" data-live>
        <h2>What is broken</h2>
        @if(report.broken().isEmpty())<p class="notice good">Nothing is broken.</p>@endif
        @for(String fault : report.broken())<p class="notice bad">${Excerpt.of(fault)}</p>@endfor
        @if(!incidents.isEmpty())
          <details>
            <summary>The last faults that requests met</summary>
            @for(var incident : incidents)<p class="notice">@template.part.time(time = incident.time()) ${Excerpt.of(incident.message())}</p>@endfor
          </details>
        @endif
      </section>
      <section class="card fields">
        <h2>Announcements</h2>
        @template.part.action(frame = frame, action = HostAction.ANNOUNCE, given = List.of(), label = "Announce", asks = "For every page", longest = Announcements.MOST_CHARS)
        <ul class="rows" id="announced" data-live>
          @for(var each : report.announcements())
            <li>
              <span class="grow">${Visible.line(each.text())} <span class="faint small">@template.part.time(time = each.time())</span></span>
              @template.part.action(frame = frame, action = HostAction.RETRACT, given = List.of("" + each.number()), label = "Take down")
            </li>
          @endfor
        </ul>
      </section>
      <section class="card" id="challenges" data-live>
        <h2>Challenges that hit</h2>
        @if(report.challenges().isEmpty())<p class="faint">None yet.</p>@endif
        <ul class="rows">
          @for(var row : report.challenges())
            <li>
              <div class="grow">
                <b><bdi>${Visible.line(row.by().orElse("The server's hunt"))}</bdi></b>
                @if(row.against().isPresent()) against <b><bdi>${Visible.line(row.against().get())}</bdi></b>@endif
                <p class="faint small">${row.puzzle()}, ${row.label()}@if(row.time().isPresent()), @template.part.time(time = row.time().get())@endif</p>
                @if(!row.undone())<pre tabindex="0">${"\n"}${Excerpt.of(row.input())}</pre>@endif
              </div>
              @if(row.undone())
                <span class="tag">undone</span>
              @else
                @template.part.action(frame = frame, action = HostAction.UNDO, given = List.of(row.puzzle(), row.label()), label = "Undo", confirm = "Delete this case? Nobody can add its input again.")
              @endif
            </li>
          @endfor
        </ul>
      </section>
      <section class="card" id="host-puzzles" data-live>
        <h2>Puzzles</h2>
        <ul class="rows">
          @for(var row : report.puzzles())
            <li>
              <span class="grow links"><a href="${frame.links().puzzle(row.puzzle())}">${row.puzzle()}</a> @if(row.draft())<span class="tag">draft</span>@endif</span>
              @if(frame.hasEnded())
                @template.part.action(frame = frame, action = HostAction.RERANK, given = List.of(row.puzzle()), label = "Rerank", confirm = "Replace this puzzle's final result?")
              @endif
              @template.part.action(frame = frame, action = row.draft() ? HostAction.PUBLISH : HostAction.DRAFT, given = List.of(row.puzzle()), label = row.draft() ? "Publish" : "Make it a draft")
            </li>
            @for(String entry : row.removed())
              <li>
                <span class="grow small">${Visible.line(entry)} <span class="tag">removed</span></span>
                @template.part.action(frame = frame, action = HostAction.RESTORE_ENTRY, given = List.of(row.puzzle(), entry), label = "Restore")
              </li>
            @endfor
          @endfor
        </ul>
      </section>
    </div>
    <div class="stack">
      <section class="card fields">
        <h2>Signing up</h2>
        <div class="row" id="invitation" data-live>
          @if(report.invitation().isPresent())
            <p class="grow">It takes the code <code>${Visible.line(report.invitation().get())}</code>.</p>
            @template.part.action(frame = frame, action = HostAction.OPEN, given = List.of(), label = "Let anyone in", confirm = "Let anyone who can reach this site sign up?")
          @else
            <p>Anyone may sign up.</p>
          @endif
        </div>
        @template.part.action(frame = frame, action = HostAction.INVITE, given = List.of(), label = "Set the code", asks = "A new code")
      </section>
      <section class="card drawers" id="golfers" data-live>
        <h2>Golfers</h2>
        @for(var row : report.golfers())
          !{List<String> who = List.of(row.golfer());}
          <details data-key="${row.golfer()}">
            <summary><span><bdi>${Visible.line(row.golfer())}</bdi> @if(row.host())<span class="tag good">host</span>@endif @if(row.banned())<span class="tag bad">banned</span>@endif</span></summary>
            <div class="row">
              <a class="button" href="${frame.links().golfer(new Golfer(row.golfer()))}" title="Read or remove them">Entries</a>
              @template.part.action(frame = frame, action = HostAction.RESET, given = who, label = "Reset link")
              @template.part.action(frame = frame, action = row.banned() ? HostAction.UNBAN : HostAction.BAN, given = who, label = row.banned() ? "Lift the ban" : "Ban")
              @template.part.action(frame = frame, action = row.host() ? HostAction.DISMISS : HostAction.GRANT, given = who, label = row.host() ? "Dismiss as host" : "Make a host", confirm = row.host() ? "Only a host or the command line can give that right back. Go on?" : "A host can read every entry, and do all that you can here. Go on?")
              @template.part.action(frame = frame, action = HostAction.REMOVE_GOLFER, given = who, label = "Remove", confirm = "Delete this account, and set its entries aside?")
            </div>
            @template.part.action(frame = frame, action = HostAction.RENAME, given = who, label = "Rename", asks = "A new name")
          </details>
        @endfor
      </section>
    </div>
  </div>
`)
