ALTER TABLE "messages" ADD COLUMN "unreviewed" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "stored_images" ADD COLUMN "inspection" text;--> statement-breakpoint
CREATE INDEX "messages_unreviewed" ON "messages" USING btree ("created_at") WHERE "messages"."unreviewed";