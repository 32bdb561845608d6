ALTER TABLE "stored_images" ADD COLUMN "uploaded_bytes" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
CREATE INDEX "stored_images_stored_for_index" ON "stored_images" USING btree ("stored_for");