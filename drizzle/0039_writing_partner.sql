CREATE TABLE "writing_notes" (
	"novel_id" uuid PRIMARY KEY NOT NULL,
	"outline" text DEFAULT '' NOT NULL,
	"style" text DEFAULT '' NOT NULL
);
--> statement-breakpoint
ALTER TABLE "writing_notes" ADD CONSTRAINT "writing_notes_novel_id_novels_id_fk" FOREIGN KEY ("novel_id") REFERENCES "public"."novels"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
INSERT INTO prices (entry_point, ticket, currency, amount) VALUES
  ('continue-writing', NULL, 'cash', 50),
  ('brainstorm', NULL, 'cash', 50),
  ('outline-plan', NULL, 'cash', 70),
  ('style-learn', NULL, 'cash', 50);
