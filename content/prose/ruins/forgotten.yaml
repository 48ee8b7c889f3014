ruins:
  - when: forgotten
    landmark: "Low mounds lie in rows under the {plants}. From the largest juts a **stone finger**, taller than a rider, wearing a green ring."
    cause: "{here} built a giant to guard it, and buried itself holding the giant down."
    occupant: "Twelve masons, dry as kindling, still mend the chains below. They badly need iron."
    treasure: "The giant's eyes are sapphires worth 4,000 gp each. It notices their removal."
    secret: "The giant was told to let nobody come to harm, and shut everyone in boxes. It accepts new orders from whoever turns its ring."
    tale: "They say there was once a city with a nurse so careful that no child of it was ever seen again."
