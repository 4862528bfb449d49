#!/usr/bin/env python3
n = int(input())
print("mean", sum(map(int, input().split())) / n)
