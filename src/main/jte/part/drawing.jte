@param dev.birdie.web.page.Drawing drawing
@param int side
!{int scale = drawing.scale(side);}
<svg class="drawing" role="img" aria-label="${drawing.columns()} by ${drawing.rows()} squares"
     width="${drawing.columns() * scale}" height="${drawing.rows() * scale}" viewBox="0 0 ${drawing.columns()} ${drawing.rows()}">
  <path class="open" d="${drawing.openPath()}"></path>
  <path class="filled" d="${drawing.filledPath()}"></path>
</svg>
