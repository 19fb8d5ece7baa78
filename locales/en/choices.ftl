choice-back = ‹ Back
