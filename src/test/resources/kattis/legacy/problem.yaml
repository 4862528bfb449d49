source: Birdie's tests
license: cc0
rights_owner: The Birdie project
validation: default
validator_flags: float_tolerance 1e-6
limits:
  memory: 256
  output: 4
