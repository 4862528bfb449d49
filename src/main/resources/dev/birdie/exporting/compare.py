#!/usr/bin/env python3
"""Compares the output with the answer as Birdie does. The argument is golf, exact or truthy."""
import sys


def golf(text):
    return [line.rstrip() for line in text.rstrip().split(b"\n")]


def exact(text):
    return text[:-1] if text.endswith(b"\n") else text


def truthy(text):
    word = text.strip().lower()
    if word in (b"true", b"1", b"truthy"):
        return True
    return False if word in (b"false", b"0", b"falsy", b"falsey") else golf(text)


meaning = {"golf": golf, "exact": exact, "truthy": truthy}[sys.argv[4]]
with open(sys.argv[2], "rb") as answer:
    sys.exit(42 if meaning(answer.read()) == meaning(sys.stdin.buffer.read()) else 43)
