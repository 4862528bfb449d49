@param dev.birdie.web.page.PuzzleView view
@param dev.birdie.rank.JudgedEntry judged
!{var standing = view.board().standingOf(judged.entry().golfer()).filter(each -> each.entry().equals(judged.entry()));}
@if(standing.isPresent())<span class="tag good">ranked #${standing.get().rank()}</span>@endif
@if(judged.exclusion().isPresent())<span class="tag" title="${judged.exclusion().get().sentence()}">${judged.exclusion().get().tag()}</span>@endif
@if(judged.card().undecided())
  <span class="tag">not judged yet</span>
@elseif(!judged.card().passes())
  <span class="tag bad">${judged.card().publicVerdict().inWords()}</span>
@endif
<span class="when faint small">@template.part.time(time = judged.entry().submitted())</span>
