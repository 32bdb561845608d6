ALTER TABLE "conversations" ADD COLUMN "is_listed" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "beat" jsonb;--> statement-breakpoint
ALTER TABLE "tarot_draws" ADD COLUMN "reader_id" uuid;--> statement-breakpoint
ALTER TABLE "tarot_draws" ADD CONSTRAINT "tarot_draws_reader_id_characters_id_fk" FOREIGN KEY ("reader_id") REFERENCES "public"."characters"("id") ON DELETE no action ON UPDATE no action;