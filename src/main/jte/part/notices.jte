@import dev.birdie.report.Amounts
@import dev.birdie.report.Visible
@param dev.birdie.web.page.Frame frame
!{var all = frame.notices().announcements(); var note = frame.notices().note().orElse(null);}
<div class="notices" id="announcements" role="status" data-live="${frame.isLive()}" data-news="${all.isEmpty() ? null : Visible.line(all.get(0).text())}" data-news-time="${all.isEmpty() ? 0 : all.get(0).time().toEpochMilli()}">
  @if(!all.isEmpty())
    <details class="announcements">
      <summary><span>${Visible.block(all.get(0).text())}@if(all.size() > 1) <span class="faint small">and ${Amounts.count(all.size() - 1, "earlier announcement")}</span>@endif</span></summary>
      <p class="faint small">@template.part.time(time = all.get(0).time())</p>
      @for(var each : all.subList(1, all.size()))
        <p>${Visible.block(each.text())} <span class="faint small">@template.part.time(time = each.time())</span></p>
      @endfor
    </details>
  @endif
</div>
@if(note != null)
  <div class="notices" id="note" role="alert">
    <p class="notice ${note.isGood() ? "good" : "bad"}">${Visible.block(note.text())}</p>
    @if(note.secret().isPresent())@template.part.copyable(text = note.secret().get(), id = "secret")@endif
  </div>
@endif
