summary: Ops that models need today, each in about ten lines.
