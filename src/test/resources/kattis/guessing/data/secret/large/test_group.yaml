max_score: 70
require_pass: sample
input_validator_args: [1000]
