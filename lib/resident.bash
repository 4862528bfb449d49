# shellcheck shell=bash disable=SC2154
# The launcher's side of the resident process; Resident.java explains the other.

# A caller can export these options.
set +o noclobber +o noglob

plate=$launch.resident

is_resident() {
  [ -O "/proc/$pid" ] && [ "/proc/$pid/fd/4" -ef "$plate" ]
}

open_door() {
  { read -r pid <"$plate" && is_resident && exec {door}<>"/proc/$pid/fd/0"; } 2>/dev/null && is_resident
}

# It keeps no file, folder or terminal of this command's, and says a line when it is ready.
start_resident() {
  read -r -t 20 < <(
    for held in "/proc/$BASHPID/fd/"*; do
      held=${held##*/}
      if [ "$held" -gt 2 ]; then exec {held}>&-; fi
    done 2>/dev/null
    exec 2>/dev/null 4>>"$plate" <> <(:)
    wait $!
    cd / && exec setsid "${lines[0]}" "${lines[@]:2}" -Xrs -Xms64m -Xmn16m -XX:-ShrinkHeapInSteps \
      -XX:TieredStopAtLevel=1 dev.birdie.cli.ResidentMain "$plate" $$
  )
}

# The second try is for when this shell was the one that stood still.
read_reply() {
  read -r -t 3 -u "$reply" kind size && return
  [ $? -gt 128 ] || return 1
  read -r -t 1 -u "$reply" kind size && return
  if [ "/proc/$pid/fd/0" -ef "/proc/$$/fd/$door" ]; then kill -9 "$pid"; fi
  return 1
}

# Exits as the command does. Returns 0 if it was turned away, and 1 if the resident was lost.
converse() {
  local kind size text knocked
  exec {knocked}<> <(:)
  reply=$knocked
  echo "$$ $reply $# $sent $ttys" >&"$door"
  read_reply || return 1
  # With only the resident's end left open, its death ends the pipe.
  exec {reply}<"/proc/$$/fd/$knocked" {knocked}>&-
  while read_reply; do
    case $kind in
      '') continue ;;
      exit) exit "$size" ;;
      again) return 0 ;;
    esac
    IFS= read -r -t 20 -N "$size" -u "$reply" text || return 1
    case $kind in
      out) shown=1 && printf %b "$text" 2>/dev/null ;;
      err) printf %b "$text" >&2 ;;
      in)
        printf -v text %b "$text"
        { exec {typed}<"$text"; } 2>/dev/null || return 1
        # A byte more than any command takes.
        head -c $(((256 << 20) + 1)) >"/proc/$$/fd/$typed" {reply}<&- ||
          fail "stdin could not be copied to the temporary folder. Set BIRDIE_RESIDENT=off." 3
        echo $$ >&"$door"
        ;;
    esac
  done
  return 1
}

# Returns only if the command is still to be run.
ask_resident() {
  local sent=${EPOCHREALTIME/[^0-9]/} pid door reply typed='' shown=''
  trap '' PIPE
  for _ in first second; do
    open_door || { start_resident; open_door; } || break
    converse "$@" || break
  done
  if [ -n "$typed" ]; then exec <&"$typed"; fi
  if [ -n "$shown" ]; then echo "birdie: the resident process was lost, so this starts again" >&2; fi
  export BIRDIE_SENT=$sent
}
