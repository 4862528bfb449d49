@import dev.birdie.report.Visible
@import dev.birdie.web.page.EditorParts
@import dev.birdie.web.page.Excerpt
@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.page.PuzzleView view
@param dev.birdie.rank.JudgedEntry judged
@param String subject
!{var drop = view.drops().of(judged).orElseThrow(); var miss = drop.miss().orElse(null); var find = view.drops().findOf(drop.miss()).orElse(null);}
!{boolean isSecret = miss == null && judged.card().basis() == dev.birdie.rank.ShortScorecard.Basis.SECRET_CASE;}
<div class="drop">
  <p>
    <b>${subject} dropped</b>@if(drop.time().isPresent()) at @template.part.time(time = drop.time().get()),@endif
    @if(find == null)
      when the host changed the puzzle, its cases or the judge.
    @elseif(find.by().isPresent())
      when <bdi>${Visible.line(find.by().get())}</bdi> challenged ${find.against().equals(judged.entry().golfer().name()) ? "it" : "another entry"}.
    @else
      when the server's own hunt found a new case.
    @endif
    The verdict is ${drop.verdict().inWords()}${isSecret ? ", on a secret case" : miss == null ? "" : ", on " + miss.label()}.
  </p>
  <%-- What an entry prints can quote its source, and the input would hand a rival the fix. --%>
  @if(frame.showsSourceOf(judged.entry().golfer()))
    @if(miss != null)
      <div class="panes">
        <section><h3>Input</h3><pre tabindex="0">${"\n"}${Excerpt.dotted(miss.input())}</pre></section>
        <section><h3>Answer</h3>@template.part.diff(expected = miss.expected(), actual = miss.actual(), whose = frame.isVisitor(judged.entry().golfer()) ? "yours" : "its")</section>
      </div>
      @template.part.legend(text = miss.input() + miss.expected() + miss.actual())
    @elseif(!isSecret)
      <p>It ${Excerpt.of(EditorParts.inPageWords(judged.card().summary()))}</p>
    @endif
  @endif
</div>
