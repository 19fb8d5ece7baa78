"""Everything that speaks to Telegram: the features, their framework and the Mini App."""
