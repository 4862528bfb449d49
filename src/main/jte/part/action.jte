@param dev.birdie.web.page.Frame frame
@param dev.birdie.web.host.HostAction action
@param java.util.List<String> given
@param String label
@param String asks = null
@param String confirm = null
@param String fromGolfer = null
@param Integer longest = null
<%-- The operands that are not given are asked for. --%>
<form class="row action" method="post" action="/host/${action.toString()}" data-confirm="${confirm}">
  @template.part.key(frame = frame)
  @if(fromGolfer != null)<input type="hidden" name="from-golfer" value="${fromGolfer}">@endif
  @for(int i = 0; i < action.operands().size(); i++)
    @if(i < given.size())
      <input type="hidden" name="${action.operands().get(i)}" value="${given.get(i)}">
    @else
      <input class="grow" name="${action.operands().get(i)}" required maxlength="${longest}" autocomplete="off" aria-label="${asks}" placeholder="${asks}">
    @endif
  @endfor
  <button title="${action.summary()}">${label}</button>
</form>
