import sys

secret = int(open(sys.argv[1]).read())
for _ in range(10):
    guess = sys.stdin.readline().strip()
    if not guess.isdigit():
        break
    if int(guess) == secret:
        print("=", flush=True)
        sys.exit(42)
    print("<" if secret < int(guess) else ">", flush=True)
sys.exit(43)
