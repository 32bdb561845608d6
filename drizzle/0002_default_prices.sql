INSERT INTO plans (tier, monthly_won, active_characters, favourites, free_turns, author_share_percent) VALUES
  ('free', 0, 5, 2, 30, 50),
  ('lite', 4900, 20, 5, 60, 55),
  ('pro', 9900, 50, 10, 120, 60),
  ('author', 19900, NULL, 20, 120, 70);
--> statement-breakpoint
INSERT INTO prices (entry_point, ticket, currency, amount) VALUES
  ('character-create-normal', 'characterCreate', 'cash', 300),
  ('character-create-trpg', 'trpgCreate', 'cash', 500),
  ('character-regenerate-normal', 'characterReroll', 'cash', 200),
  ('character-regenerate-trpg', 'trpgReroll', 'cash', 300),
  ('character-image-regenerate', 'imageReroll', 'cash', 200),
  ('image-generation-start', 'imageCreate', 'paint', 10),
  ('novel-illustration', 'imageCreate', 'paint', 10),
  ('character-chat-start', NULL, 'cash', 50),
  ('chat-turn', NULL, 'cash', 30),
  ('tarot-reading', NULL, 'cash', 100),
  ('world-enhance', 'worldCreate', 'cash', 500),
  ('relationships-generate', NULL, 'cash', 200),
  ('ai-episode', 'aiEpisodeCreate', 'cash', 500),
  ('continuity-check', NULL, 'cash', 50),
  ('bible-backfill', NULL, 'cash', 50),
  ('partial-enhance', NULL, 'cash', 20);
