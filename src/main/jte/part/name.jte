@import dev.birdie.report.Visible
@param dev.birdie.web.page.Frame frame
@param dev.birdie.course.entries.Golfer golfer
<a class="name" href="${frame.links().golfer(golfer)}"><bdi>${Visible.line(golfer.name())}</bdi></a>