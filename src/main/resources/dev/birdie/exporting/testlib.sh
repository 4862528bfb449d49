# Runs programs that follow testlib as an output validator.
input=$1 answer=$2 output=$3/output message=$3/judgemessage.txt score=$3/score.txt
shift 3

ruling() {
  case $1 in
    0) ;;
    1 | 2 | 4 | 8) rm -f "$score"; exit 43 ;;
    7) read -r _ points _ <"$message"; echo "$points" >"$score" ;;
    *) exit 1 ;;
  esac
}

