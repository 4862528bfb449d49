@import dev.birdie.web.page.Frame
@param Frame frame
<span class="clock" id="clock" data-live="${frame.isLive()}">
  @if(!frame.round().hasStarted(frame.now()))
    <span class="tag">Starts @template.part.time(time = frame.round().start().get())</span>
  @elseif(frame.round().hasEnded(frame.now()))
    <span class="tag">Ended @template.part.time(time = frame.round().end().get())</span>
  @elseif(frame.round().end().isPresent())
    <span class="tag good">Ends @template.part.time(time = frame.round().end().get())</span>
  @endif
</span>
