@import dev.birdie.web.page.Frame
@param java.time.Instant time
<time datetime="${time.truncatedTo(java.time.temporal.ChronoUnit.SECONDS).toString()}">${Frame.format(time)}</time>