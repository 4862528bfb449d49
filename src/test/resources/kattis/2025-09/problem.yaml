problem_format_version: 2025-09
type: pass-fail
name:
  sv: Två delar
  en: Two Parts
uuid: 6f1c1a52-3a0e-4b57-9d43-0c8f2f5e7b11
source: Birdie's tests
license: cc0
rights_owner: The Birdie project
limits:
  time_limit: 1.5
  memory: 256
constants:
  least: 1
  most: 1000000
