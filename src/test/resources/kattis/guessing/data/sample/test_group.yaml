input_validator_args: [10]
